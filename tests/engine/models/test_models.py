from seesay_engine.models.loaded import Models


def test_models_load_once_and_only_optional_ones_unload():
    def load(store, name):
        return [name]

    models = Models()
    warm, optional = models.get(load, "warm", keep=True), models.get(load, "optional")
    models.unload_idle()
    assert models.get(load, "optional") is optional
    models.unload_idle(0)
    assert models.get(load, "warm", keep=True) is warm
    assert models.get(load, "optional") is not optional
