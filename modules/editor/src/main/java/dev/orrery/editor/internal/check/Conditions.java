package dev.orrery.editor.internal.check;

import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.field.ShownIf;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a {@link ShownIf} into a test of the value that holds the field. */
final class Conditions {
  private Conditions() {}

  /** Throws {@link IllegalArgumentException} if it names a field or a value that cannot be. */
  static Predicate<Object> of(ShownIf declared, PropertyType owner, Property shown) {
    List<Property> others = owner.properties().stream().filter(each -> each != shown).toList();
    Property decider =
        others.stream()
            .filter(each -> each.name().equals(declared.field()))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "names \"%s\", which is no other saved field of %s. Choose from %s"
                            .formatted(
                                declared.field(),
                                owner,
                                others.stream().map(Property::name).toList())));
    List<String> wanted = List.of(declared.is());
    wanted.forEach(value -> checkPossible(value, decider));
    return wanted.isEmpty()
        ? holder -> isSet(decider.get(holder))
        : holder -> wanted.contains(textOf(decider.get(holder)));
  }

  private static void checkPossible(String value, Property decider) {
    String choices =
        switch (decider.type().kind()) {
          case STRING -> null;
          case BOOLEAN -> unlessAmong(value, List.of("true", "false"));
          case ENUM ->
              unlessAmong(
                  value,
                  Stream.of(decider.type().javaType().getEnumConstants())
                      .map(Conditions::textOf)
                      .toList());
          case BYTE, SHORT, INT, LONG ->
              value.matches("0|-?[1-9][0-9]*") ? null : "Give a whole number";
          default -> "Leave out \"is\", which is for enums, booleans, whole numbers and strings";
        };
    if (choices != null) {
      throw new IllegalArgumentException(
          "waits for %s to be \"%s\", which it cannot be. %s"
              .formatted(decider.name(), value, choices));
    }
  }

  private static @Nullable String unlessAmong(String value, List<String> possible) {
    return possible.contains(value) ? null : "Choose from " + possible;
  }

  private static String textOf(@Nullable Object value) {
    return value instanceof Enum<?> constant ? constant.name() : Objects.toString(value, "");
  }

  private static boolean isSet(@Nullable Object value) {
    if (value instanceof Boolean flag) {
      return flag;
    } else if (value instanceof Number number) {
      return number.doubleValue() != 0;
    } else if (value instanceof String text) {
      return !text.isEmpty();
    } else if (value instanceof Collection<?> collection) {
      return !collection.isEmpty();
    } else if (value instanceof Map<?, ?> map) {
      return !map.isEmpty();
    }
    return value != null && (!value.getClass().isArray() || Array.getLength(value) > 0);
  }
}
