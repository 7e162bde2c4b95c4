package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** How generated names follow from the user's. Users' code depends on every rule here. */
final class Naming {
  private Naming() {}

  /** {@code com.acme.space_game} gives {@code SpaceGameRegistrations}. */
  static ClassName registrations(String packageName) {
    String last = packageName.substring(packageName.lastIndexOf('.') + 1);
    String prefix = packageName.isEmpty() ? "Default" : capitalized(camelCase(last));
    String name = prefix + "Registrations";
    return ClassName.get(packageName, SourceVersion.isName(name) ? name : "_" + name);
  }

  /** {@code GameSchema} and {@code Game} both give {@code GameWorld}. */
  static ClassName typedWorld(ClassName schema) {
    return ClassName.get(
        schema.packageName(), schema.simpleName().replaceFirst("(?<=.)Schema$", "") + "World");
  }

  static boolean isSimpleName(String name) {
    return SourceVersion.isIdentifier(name) && !SourceVersion.isKeyword(name);
  }

  static String capitalized(String name) {
    return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** {@code maxHp} gives {@code MAX_HP}, and {@code HUDNode} gives {@code HUD_NODE}. */
  static String constantCase(String name) {
    return String.join("_", words(name)).toUpperCase(Locale.ROOT);
  }

  /** {@code HUDNode} gives {@code hudNode}, and {@code power-up} gives {@code powerUp}. */
  static String camelCase(String name) {
    StringBuilder result = new StringBuilder();
    for (String word : words(name)) {
      String lower = word.toLowerCase(Locale.ROOT);
      result.append(result.isEmpty() ? lower : capitalized(lower));
    }
    return result.toString();
  }

  private static List<String> words(String name) {
    String spaced =
        name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", " ");
    return Stream.of(spaced.split("[^\\p{L}\\d]+")).filter(word -> !word.isEmpty()).toList();
  }
}
