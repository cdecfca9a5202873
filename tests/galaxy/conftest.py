import os

import pytest
from bioblend.galaxy import GalaxyInstance


@pytest.fixture(scope="session")
def galaxy() -> GalaxyInstance:
    """The server started by `dev.with_galaxy` or `make serve`."""
    return GalaxyInstance(os.environ["GALAXY_URL"], os.environ["GALAXY_API_KEY"])
