package dev.orrery.world;

import java.util.Collection;

/**
 * Lists everything that is wrong with a game's modules or the order of their update functions, each
 * problem with the line that bound the module.
 */
public final class WiringException extends RuntimeException {
  private static final long serialVersionUID = 1;

  WiringException(Collection<String> problems) {
    super(format(problems));
  }

  private static String format(Collection<String> problems) {
    StringBuilder text = new StringBuilder("The world's wiring has ").append(problems.size());
    text.append(problems.size() == 1 ? " problem:" : " problems:");
    int number = 0;
    for (String problem : problems) {
      text.append("\n  ").append(++number).append(". ").append(problem);
    }
    return text.toString();
  }
}
