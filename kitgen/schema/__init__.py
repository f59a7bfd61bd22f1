"""What a file may hold. A kind types a node or refuses it, and describes itself as JSON Schema."""
