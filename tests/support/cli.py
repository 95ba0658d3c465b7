"""The `fudaba` command, run in the test's own process."""

import pytest

from fudaba.cli import main


def run_fudaba(capsys, *arguments):
    """Its exit status, standard output and standard error."""
    with pytest.raises(SystemExit) as stopped:
        main([str(argument) for argument in arguments])
    return stopped.value.code, *capsys.readouterr()
