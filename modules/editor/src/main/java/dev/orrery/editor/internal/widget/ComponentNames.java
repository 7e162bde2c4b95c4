package dev.orrery.editor.internal.widget;

import dev.orrery.editor.document.Document;

/** Names component types for the user. */
public final class ComponentNames {
  /** Some of Orrery's own types are saved with this prefix, to keep clear of a game's names. */
  private static final String PREFIX = "orrery.";

  private ComponentNames() {}

  /** Returns a type's saved name, without Orrery's prefix unless the game has that name too. */
  public static String of(Document document, Class<?> type) {
    String saved = document.nameOf(type);
    if (!saved.startsWith(PREFIX)) {
      return saved;
    }
    String plain = saved.substring(PREFIX.length());
    boolean taken =
        document.componentTypes().stream().map(document::nameOf).anyMatch(plain::equals);
    return taken ? saved : plain;
  }
}
