from rig.desktop.programs import FROM_SOURCE


def test_a_failure_to_start_is_spoken_where_there_is_no_terminal(session, home, ear):
    process = session.start(*FROM_SOURCE, env={"SEESAY_HOME": str(home), "DISPLAY": ""})
    ear.await_sound(1)
    assert process.wait(90) == 1
