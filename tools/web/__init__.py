"""The web build, behind build_web.sh."""
