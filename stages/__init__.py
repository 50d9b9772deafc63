"""The twelve stages of a build, one module or subpackage each."""
