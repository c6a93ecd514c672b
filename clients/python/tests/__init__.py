"""Tests of the example client."""
