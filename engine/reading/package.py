"""Optional models."""

from engine.store.package import Package

PACKAGES: tuple[Package, ...] = ()
