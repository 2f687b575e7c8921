"""From a Doc to plain values and arrays: blocks, sentences and term ids."""
