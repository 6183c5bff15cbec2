# Building this is the test; test_abi.py compiles it in more ways.
add_library(abi_facts OBJECT facts.c)
