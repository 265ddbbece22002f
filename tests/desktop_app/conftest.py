from rig.desktop.fixtures import ear, inside, keep, session, show, start_app  # noqa: F401
