package dev.orrery.scene.internal.conversion;

import java.util.function.Function;

/** Converts a type to and from a savable one, its stand-in. */
public record Codec<T, S>(
    Class<T> type, Class<S> standIn, Function<T, S> encode, Function<S, T> decode) {
  public Object toStandIn(Object value) {
    return encode.apply(type.cast(value));
  }

  // Class.cast would refuse the box of a primitive stand-in.
  @SuppressWarnings("unchecked")
  public Object fromStandIn(Object value) {
    return decode.apply((S) value);
  }
}
