package dev.orrery.snapshot.internal.binary;

import com.google.common.primitives.Primitives;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.scene.spi.value.Constants;
import dev.orrery.snapshot.internal.tape.PrimitiveFields;
import dev.orrery.snapshot.internal.tape.Shape;
import dev.orrery.world.AssetPath;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Values that never change, and so are not taken apart on a tape. */
final class ConstantsSection {
  private ConstantsSection() {}

  static void write(Shape declared, @Nullable Object value, BytesOut out, int depth) {
    if (value == null) {
      out.number(SlotKinds.NULL);
      return;
    }
    Shape shape = declared.exact(value);
    String name = Values.constantName(shape.type, value);
    out.number(name == null ? SlotKinds.CONSTANT : SlotKinds.STATIC);
    writeVariant(declared, shape, out);
    if (name != null) {
      out.text(name);
      return;
    }
    Values.checkDepth(shape.type, depth);
    switch (shape.kind) {
      case STRING -> out.text((String) value);
      case ASSET -> out.text(((AssetPath) value).path());
      case ENUM -> out.number(shape.enumConstants.indexOf(value));
      case CODED -> write(shape.parts[0], shape.type.parts(value)[0], out, depth + 1);
      case RECORD, CLASS -> {
        long[] numbers = new long[shape.numbers.count];
        shape.numbers.read(value, numbers, 0);
        Arrays.stream(numbers).forEach(out::number);
        for (int i = 0; i < shape.fields.length; i++) {
          write(shape.parts[i], shape.fields[i].get(value), out, depth + 1);
        }
      }
      default -> out.number(PrimitiveFields.bits(value));
    }
  }

  /**
   * Reads what follows a slot's first number, which is {@code NULL}, {@code CONSTANT} or {@code
   * STATIC}.
   */
  static @Nullable Object read(Shape declared, int first, BytesIn in, int depth) {
    if (first == SlotKinds.NULL) {
      return null;
    }
    Shape shape = readVariant(declared, in);
    Class<?> type = shape.type.javaType();
    BytesIn.check(
        first == SlotKinds.STATIC
            ? shape.kind == Kind.CLASS
            : first == SlotKinds.CONSTANT && shape.isConstant,
        "a value is of the wrong kind");
    if (first == SlotKinds.STATIC) {
      return Constants.of(type).require(in.requiredText(), type);
    }
    Values.checkDepth(shape.type, depth);
    return switch (shape.kind) {
      case STRING -> in.requiredText();
      case ASSET -> new AssetPath(in.requiredText());
      case ENUM -> shape.enumConstants.get(in.below(shape.enumConstants.size()));
      case CODED, RECORD, CLASS -> {
        long[] numbers = new long[shape.numbers.count];
        Arrays.setAll(numbers, unused -> in.number());
        @Nullable Object[] parts = new Object[shape.parts.length];
        Arrays.setAll(parts, i -> read(shape.parts[i], in.below(SlotKinds.COUNT), in, depth + 1));
        yield shape.type.assemble(
            shape.kind == Kind.CODED ? parts : shape.merge(numbers, 0, parts), null);
      }
      default -> PrimitiveFields.box(Primitives.unwrap(type), in.number());
    };
  }

  static void writeVariant(Shape declared, Shape exact, BytesOut out) {
    if (declared.kind == Kind.VARIANT) {
      out.number(Arrays.asList(declared.variants).indexOf(exact));
    }
  }

  static Shape readVariant(Shape declared, BytesIn in) {
    return declared.kind == Kind.VARIANT
        ? declared.variants[in.below(declared.variants.length)]
        : declared;
  }
}
