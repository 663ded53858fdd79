"""A voice moderator for hidden-role table games.

The `narrate` command and the script language are the public interface. The modules are internal.
"""

__version__ = "0.1.0"
