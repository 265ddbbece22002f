def findings(report):
    return dict(line.split(": ", 1) for line in report.stdout.splitlines() if ": " in line)


def test_each_part_is_tried_for_real(inside, seesay, home):
    report = seesay("doctor")
    found = findings(report)
    assert found["Describing"].startswith("works.") and "cat" in found["Describing"]
    assert found["Reading"] == "works. The sample gave: Seesay can read"
    assert found["Screen capture"] == "works. Captured 1280 by 800 pixels."
    assert str(home / "seesay.log") in report.stdout
    assert found["Editing captions"].startswith("works.")
    assert report.returncode == 0


def test_a_missing_encoder_fails_with_a_remedy_and_the_rest_is_still_tried(inside, seesay, home):
    (home / "models" / "encoder").unlink()
    report = seesay("doctor")
    found = findings(report)
    assert report.returncode == 1
    assert found["Describing"].startswith("not working.")
    assert '"seesay models install encoder"' in found["Describing"]
    assert found["Speech"].startswith("works.")
