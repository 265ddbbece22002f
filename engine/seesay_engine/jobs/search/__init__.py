"""Finds pictures in a folder by what they show and say."""
