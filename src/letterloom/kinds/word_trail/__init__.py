"""The word trail: words bend through neighbouring cells, and fill the grid."""
