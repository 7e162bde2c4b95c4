package dev.orrery.processor;

import dev.orrery.processor.Schema.Listed;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Hands out the member names of one generated class, and refuses to hand one out twice. */
final class NameScope {
  private static final Set<String> OBJECT_METHODS =
      Set.of(
          "clone",
          "equals",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");

  private final Set<String> taken = new HashSet<>();

  NameScope(String... reserved) {
    taken.addAll(List.of(reserved));
  }

  /**
   * The name itself, or with an underscore after it if Java reserves it, as it does {@code switch}.
   */
  String claim(String name, Listed<?> owner) {
    if (!SourceVersion.isIdentifier(name)) {
      throw owner.mistake("No Java name can be made from this name. Begin it with a letter.");
    }
    String legal =
        SourceVersion.isKeyword(name) || OBJECT_METHODS.contains(name) ? name + "_" : name;
    if (!taken.add(legal)) {
      throw owner.mistake(
          "The typed world would have two members named %s. Rename this, or the other."
              .formatted(legal));
    }
    return legal;
  }
}
