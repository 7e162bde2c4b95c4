package dev.orrery.processor;

/** A type is not known yet. A later round may generate it; otherwise the compiler reports it. */
final class Unresolved extends RuntimeException {
  private static final long serialVersionUID = 1;
}
