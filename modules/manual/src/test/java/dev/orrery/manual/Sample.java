package dev.orrery.manual;

/**
 * A piece of a page that the checker acts on.
 *
 * @param line the line of the page on which {@code text} starts
 * @param argument the expected message of {@link Kind#THROWS}, or the path of {@link Kind#FILE}
 */
record Sample(Kind kind, int line, String text, String argument) {
  enum Kind {
    SHOWN,
    GIVEN,
    COMPILE_ONLY,
    THROWS,
    PRINTS,
    FILE;

    boolean isJava() {
      return this != PRINTS && this != FILE;
    }
  }
}
