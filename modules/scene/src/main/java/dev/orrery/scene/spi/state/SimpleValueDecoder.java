package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.json.Spelling;
import dev.orrery.world.AssetPath;
import dev.orrery.world.FormerNames;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decodes values that have no parts. A wrong one is an {@link IllegalArgumentException}. */
final class SimpleValueDecoder {
  private final Problems problems;
  private final Map<Class<?>, Spelling<Object>> constants = new HashMap<>();

  SimpleValueDecoder(Problems problems) {
    this.problems = problems;
  }

  @Nullable Object decode(PropertyType type, Value value) {
    return switch (type.kind()) {
      case BOOLEAN -> value.asBoolean();
      case BYTE -> (byte) whole(value, Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> (short) whole(value, Short.MIN_VALUE, Short.MAX_VALUE);
      case INT -> (int) whole(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
      case LONG -> value.asLong();
      case FLOAT -> value.asFloat();
      case DOUBLE -> value.asDouble();
      case CHAR -> character(value);
      case STRING -> value.asText();
      case ENUM -> constant(type.javaType(), value);
      case ASSET -> asset(value);
      default -> throw new AssertionError(type.kind());
    };
  }

  private static long whole(Value value, long least, long most) {
    long number = value.asLong();
    if (number < least || number > most) {
      throw new IllegalArgumentException(
          "Expected a whole number from " + least + " to " + most + ", but found " + number + ".");
    }
    return number;
  }

  private static char character(Value value) {
    if (value.asText().length() != 1) {
      throw new IllegalArgumentException(
          "Expected one character, but found " + value.brief() + ".");
    }
    return value.asText().charAt(0);
  }

  private static AssetPath asset(Value value) {
    if (value.asText().chars().anyMatch(Character::isISOControl)) {
      throw new IllegalArgumentException(
          "The path "
              + value.brief()
              + " has a single backslash, which starts an escape. Write / or \\\\.");
    }
    return new AssetPath(value.asText());
  }

  private @Nullable Object constant(Class<?> type, Value value) {
    Spelling<Object> spelling = constants.computeIfAbsent(type, SimpleValueDecoder::constantsOf);
    Object constant = spelling.find(value.asText());
    if (constant == null) {
      List<String> names =
          Arrays.stream(type.getEnumConstants()).map(c -> ((Enum<?>) c).name()).limit(20).toList();
      problems.error(
          value,
          value.brief()
              + " is not a "
              + type.getSimpleName()
              + ". Write one of "
              + names
              + ". If the constant was removed, mark the one that replaces it @FormerNames("
              + value.brief()
              + ").",
          spelling.suggest(value.asText()));
    }
    return constant;
  }

  private static Spelling<Object> constantsOf(Class<?> type) {
    Map<String, Object> byName = new LinkedHashMap<>();
    for (Object constant : type.getEnumConstants()) {
      byName.put(((Enum<?>) constant).name(), constant);
    }
    for (Field field : type.getDeclaredFields()) {
      FormerNames former = field.getAnnotation(FormerNames.class);
      Object constant = byName.get(field.getName());
      if (former != null && field.isEnumConstant() && constant != null) {
        Arrays.stream(former.value()).forEach(name -> byName.putIfAbsent(name, constant));
      }
    }
    return new Spelling<>(byName);
  }

  /** Returns a vector's numbers, from a list or from fields such as x and y. */
  static List<Value> coordinates(PropertyType type, Value value) {
    List<String> names = type.coordinates();
    List<Value> numbers = new ArrayList<>();
    if (value.kind() == Value.Kind.FIELDS) {
      names.stream().map(value::get).filter(Objects::nonNull).forEach(numbers::add);
    } else if (value.kind() == Value.Kind.LIST) {
      numbers = value.asList();
    }
    if (numbers.size() != names.size() || value.size() != names.size()) {
      throw new IllegalArgumentException(
          "Expected %s numbers, %s, but found %s.%s"
              .formatted(
                  names.size(),
                  names,
                  value.brief(),
                  value.size() > names.size()
                      ? " If a comma is meant for decimals, write a point."
                      : ""));
    }
    return numbers;
  }
}
