"""Shortest ladders and graph figures, beside networkx, igraph, rustworkx and scipy."""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from random import Random

import igraph
import networkx as nx
import rustworkx
from scipy.sparse import csgraph

from letterloom import WordGraph

from measure import DATA, LETTERLOOM, command, heading, in_turn, row, seconds, words_in

NETWORKX_SCRIPT = """
import sys, collections, itertools, networkx as nx
path, start, end = sys.argv[1:]
buckets = collections.defaultdict(list)
for word in open(path).read().split():
    if len(word) == len(start):
        for i in range(len(word)):
            buckets[word[:i] + "_" + word[i + 1:]].append(word)
graph = nx.Graph()
graph.add_edges_from(edge for bucket in buckets.values() for edge in itertools.combinations(bucket, 2))
print(*nx.bidirectional_shortest_path(graph, start, end))
"""

Query = Callable[[str, str], Sequence[object]]


def networkx_graph(words: Sequence[str]) -> nx.Graph:
    """The word graph, built by buckets."""
    buckets, graph = defaultdict(list), nx.Graph()
    for word in words:
        for i in range(len(word)):
            buckets[word[:i] + "_" + word[i + 1 :]].append(word)
    graph.add_nodes_from(words)
    graph.add_edges_from(edge for bucket in buckets.values() for edge in combinations(bucket, 2))
    return graph


def peers(graph: nx.Graph) -> dict[str, Query]:
    """Each peer's quickest call for one shortest path."""
    index = {word: number for number, word in enumerate(graph)}
    edges = [(index[a], index[b]) for a, b in graph.edges]
    ig, rx = igraph.Graph(len(index), edges), rustworkx.PyGraph()
    rx.add_nodes_from(list(graph))
    rx.add_edges_from_no_data(edges)
    matrix = nx.to_scipy_sparse_array(graph, format="csr", dtype=float)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")

    def with_scipy(start: str, end: str) -> list[int]:
        """Breadth-first order, then back along the predecessors."""
        _, before = csgraph.breadth_first_order(matrix, index[start], directed=True)
        path = [index[end]]
        while path[-1] != index[start]:
            path.append(before[path[-1]])
        return path

    return {
        "networkx": partial(nx.bidirectional_shortest_path, graph),
        "igraph": lambda a, b: ig.get_shortest_path(index[a], index[b]),
        "rustworkx": lambda a, b: rustworkx.graph_dijkstra_shortest_paths(rx, index[a], index[b])[index[b]],
        "scipy": with_scipy,
    }


def queries(name: str) -> None:
    """Time 1,000 random connected pairs. The peers get only the five-letter words, which is to their advantage."""
    words = words_in(name)
    graph = networkx_graph([word for word in words if len(word) == 5])
    group, rng = sorted(max(nx.connected_components(graph), key=len)), Random(0)
    pairs = [rng.sample(group, 2) for _ in range(1000)]
    ours = WordGraph(words)
    ours.shortest(*pairs[0])  # links the words, as the peers' graphs are linked, before the clock starts
    tools = {"Letterloom": ours.shortest, **peers(graph)}
    rounds = [
        {tool: seconds(lambda query=query: [query(*pair) for pair in pairs]) for tool, query in tools.items()}
        for _ in range(15)
    ]
    if len({tuple(len(query(*pair)) for pair in pairs) for query in tools.values()}) != 1:
        sys.exit("The tools disagree.")
    ours, *theirs = (min(times[tool] for times in rounds) for tool in tools)
    first = f"{rounds[0]['Letterloom'] * 1000:.0f} µs"
    row(name, first, f"{ours * 1000:.0f} µs", *(f"{time * 1000:.0f} µs ({time / ours:.1f}x)" for time in theirs))


def networkx_stats(words: Sequence[str]) -> list[int]:
    """The diameter for each length, skipping components too small to matter."""
    diameters = []
    for length in sorted(set(map(len, words))):
        graph, best = networkx_graph([word for word in words if len(word) == length]), 0
        for group in sorted(nx.connected_components(graph), key=len, reverse=True):
            if len(group) - 1 > best:
                best = max(best, nx.diameter(graph.subgraph(group).copy(), usebounds=True))
        diameters.append(best)
    return diameters


def main() -> None:
    """Print the tables."""
    heading("mean query", "Letterloom, first round", "Letterloom", "networkx", "igraph", "rustworkx", "scipy")
    for name in ("sgb-words.txt", "enable1.txt", "words_alpha.txt.gz"):
        queries(name)

    heading("work", "Letterloom", "networkx", "ratio", "target")
    enable = DATA / "enable1.txt"
    solve = [*LETTERLOOM, "ladder", "solve", "arise", "sleep", "--words", enable]
    script = [sys.executable, "-c", NETWORKX_SCRIPT, enable, "arise", "sleep"]
    ours, theirs = in_turn(lambda: command(solve)[0], lambda: command(script)[0], rounds=15)
    row("whole command, one query on enable1", f"{ours:.3f} s", f"{theirs:.3f} s", f"{theirs / ours:.1f}x", "2x")

    words, found = words_in("enable1.txt"), []
    ours, theirs = in_turn(
        partial(seconds, lambda: found.append([stats.diameter for stats in WordGraph(words).stats()])),
        partial(seconds, lambda: found.append(networkx_stats(words))),
        rounds=3,
    )
    if found[0] != found[-1]:
        sys.exit("The diameters disagree.")
    row("stats, every length of enable1", f"{ours:.1f} s", f"{theirs:.1f} s", f"{theirs / ours:.1f}x", "8x")
    _, megabytes = command([*LETTERLOOM, "ladder", "stats", "--words", DATA / "words_alpha.txt.gz"])
    row("memory, stats for all of words_alpha", f"{megabytes:.0f} MB", "", "", "under 200 MB")


if __name__ == "__main__":
    main()
