package schema;

public enum Key { UP }
