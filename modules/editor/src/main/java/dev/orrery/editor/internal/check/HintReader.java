package dev.orrery.editor.internal.check;

import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.NamedBits;
import dev.orrery.world.field.PointPairs;
import dev.orrery.world.field.ReadOnly;
import dev.orrery.world.field.ShownIf;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the annotations of one field. One that does not fit is reported and left out. */
final class HintReader {
  private static final Set<Kind> WHOLE = Set.of(Kind.BYTE, Kind.SHORT, Kind.INT, Kind.LONG);
  private static final Set<Kind> CONTAINERS =
      Set.of(Kind.VECTOR, Kind.ARRAY, Kind.LIST, Kind.SET, Kind.MAP);

  private final PropertyType owner;
  private final Property property;
  private final PropertyType innermost;
  private final Consumer<String> mistakes;

  HintReader(PropertyType owner, Property property, Consumer<String> mistakes) {
    this.owner = owner;
    this.property = property;
    this.mistakes = mistakes;
    innermost = innermost(property.type());
  }

  /** Returns what a vector or collection holds, at any depth, or else the type itself. */
  static PropertyType innermost(PropertyType type) {
    return CONTAINERS.contains(type.kind()) ? innermost(type.element()) : type;
  }

  Hints read() {
    Field field = property.field();
    return new Hints(
        read(InRange.class, declared -> Range.of(declared, numberKind())).orElse(null),
        Stream.concat(
                Stream.of(field.getAnnotations()),
                Stream.of(field.getAnnotatedType().getAnnotations()))
            .anyMatch(each -> each.annotationType().getSimpleName().equals("Nullable")),
        read(MeasuredIn.class, this::unit).orElse(holder -> Unit.NONE),
        read(Help.class, Help::value).orElse(""),
        field.isAnnotationPresent(ReadOnly.class),
        field.isAnnotationPresent(Hidden.class),
        read(ShownIf.class, declared -> Conditions.of(declared, owner, property))
            .orElse(holder -> true),
        read(NamedBits.class, this::bitNames).orElse(null),
        read(PointPairs.class, declared -> points()).isPresent(),
        read(FileTypes.class, this::fileTypes).orElse(List.of()));
  }

  private <A extends Annotation, R> Optional<R> read(Class<A> type, Function<A, R> reader) {
    try {
      return Optional.ofNullable(property.field().getAnnotation(type)).map(reader);
    } catch (IllegalArgumentException mistake) {
      mistakes.accept(
          "@%s on %s.%s %s."
              .formatted(
                  type.getSimpleName(),
                  property.field().getDeclaringClass().getSimpleName(),
                  property.name(),
                  mistake.getMessage()));
      return Optional.empty();
    }
  }

  private Kind numberKind() {
    Kind kind = innermost.kind();
    require(
        WHOLE.contains(kind) || kind == Kind.FLOAT || kind == Kind.DOUBLE,
        "a number, or a vector, array or collection of numbers");
    return kind;
  }

  private Function<Object, Unit> unit(MeasuredIn declared) {
    Kind kind = numberKind();
    if (declared.value().isEmpty() == declared.method().isEmpty()) {
      throw new IllegalArgumentException("needs either a unit or a method. Give one of them");
    } else if (declared.method().isEmpty()) {
      Unit unit = Unit.of(declared.value(), kind);
      return holder -> unit;
    }
    Method method = Methods.require(owner.javaType(), declared.method(), String.class);
    return holder -> Unit.of(Objects.toString(Methods.call(method, holder), ""), kind);
  }

  private Function<Object, List<String>> bitNames(NamedBits declared) {
    require(WHOLE.contains(innermost.kind()), "a byte, short, int or long");
    List<String> names = List.of(declared.value());
    int bits = bitsOf(innermost.kind());
    if (names.size() > bits) {
      throw new IllegalArgumentException(
          "has %d names, but the field has %d bits. Remove names, or use a wider type"
              .formatted(names.size(), bits));
    } else if (declared.method().isEmpty()) {
      return holder -> names;
    } else if (!names.isEmpty()) {
      throw new IllegalArgumentException("has both names and a method. Keep one");
    }
    Method method = Methods.require(owner.javaType(), declared.method(), List.class);
    return holder ->
        Methods.call(method, holder) instanceof List<?> given
            ? given.stream().limit(bits).map(name -> Objects.toString(name, "")).toList()
            : List.of();
  }

  private static int bitsOf(Kind kind) {
    return switch (kind) {
      case BYTE -> Byte.SIZE;
      case SHORT -> Short.SIZE;
      case INT -> Integer.SIZE;
      default -> Long.SIZE;
    };
  }

  private boolean points() {
    require(property.type().javaType() == float[].class, "a float[]");
    return true;
  }

  private List<String> fileTypes(FileTypes declared) {
    require(innermost.kind() == Kind.ASSET, "an AssetPath, or an array or collection of them");
    return Stream.of(declared.value())
        .map(ending -> ending.replaceFirst("^\\*?\\.", "").toLowerCase(Locale.ROOT))
        .toList();
  }

  private void require(boolean fits, String wanted) {
    if (!fits) {
      throw new IllegalArgumentException(
          "needs %s, but the field is of type %s. Remove it, or change the type"
              .formatted(wanted, property.type()));
    }
  }
}
