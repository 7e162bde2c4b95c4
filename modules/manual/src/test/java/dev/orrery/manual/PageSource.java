package dev.orrery.manual;

import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;

/**
 * Java source with the name and the line numbers of its page, so that compiler errors and stack
 * traces point into the page with no mapping.
 */
final class PageSource extends SimpleJavaFileObject {
  private final StringBuilder text = new StringBuilder();

  PageSource(Path page) {
    super(page.toUri(), Kind.SOURCE);
  }

  PageSource moveTo(int line) {
    long current = text.chars().filter(c -> c == '\n').count() + 1;
    return append("\n".repeat((int) Math.max(0, line - current)));
  }

  PageSource append(String code) {
    text.append(code);
    return this;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** Lets one file hold any number of public types. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }
}
