"""Chat models behind one interface, with every reply stored before it is used."""

from haywright.models.chat.client import Chat, open_chat
from haywright.models.chat.messages import IMAGE_MARKER, Backend, BadReply, Message, PromptTooLong, Reply, Request
from haywright.models.chat.servers.routing import serving
from haywright.models.chat.settings import ChatSettings

__all__ = [
    "IMAGE_MARKER",
    "Backend",
    "BadReply",
    "Chat",
    "ChatSettings",
    "Message",
    "PromptTooLong",
    "Reply",
    "Request",
    "open_chat",
    "serving",
]
