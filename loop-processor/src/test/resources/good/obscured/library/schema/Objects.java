package schema;

public enum Objects { ROCK }
