pytest_plugins = ["tests.support.browser", "tests.support.postgres", "tests.support.server"]
