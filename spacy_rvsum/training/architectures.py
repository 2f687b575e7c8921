"""Networks that a config can name."""

from thinc.api import Model

from ..selection.coverage.network import make_network, random_weights
from ..selection.coverage.weights import bundled_weights


def build_coverage_network(pretrained: bool = True) -> Model:
    """The network of `method="coverage"`, from the bundled weights or from scratch."""
    return make_network(bundled_weights() if pretrained else random_weights())
