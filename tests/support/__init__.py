from tests.support.context import MemoryContext

__all__ = ["MemoryContext"]
