"""Runs the programs that installing takes."""

import subprocess


def run(*command, status=0, **options):
    done = subprocess.run(
        list(map(str, command)), capture_output=True, input=b"", timeout=1800, **options
    )
    assert done.returncode == status, (done.stdout + done.stderr).decode(errors="replace")[-4000:]
    return done.stdout.decode()
