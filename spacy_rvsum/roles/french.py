from .tree import Tree


def adapt(tree: Tree, labels: list[str], entities: list[str]) -> None:
    pass
