"""Hosting tables over WebSockets. `docs/hosting.md` describes it for users."""
