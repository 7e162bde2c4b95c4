package dev.orrery.scene.property;

import java.util.function.Function;

/**
 * Makes a type savable by standing another in for it.
 *
 * <pre>{@code
 * record Xy(float x, float y) {}
 *
 * SceneBinder.on(binder())
 *     .codec(new Codec<>(Point.class, Xy.class, p -> new Xy(p.x, p.y), s -> new Point(s.x(), s.y())));
 * }</pre>
 *
 * <p>The stand-in is what gets saved, copied, compared and shown in an editor, so it must carry the
 * whole value. It may be any savable type, references included. Neither function sees null. A codec
 * applies to fields declared with exactly its type, and takes precedence over built-in handling.
 *
 * @param type the type to make savable
 * @param standIn the savable type that represents it
 * @param encode makes the stand-in
 * @param decode makes a new value; what it throws is reported as a problem of the file
 */
public record Codec<T, S>(
    Class<T> type, Class<S> standIn, Function<T, S> encode, Function<S, T> decode) {
  Object toStandIn(Object value) {
    return encode.apply(type.cast(value));
  }

  // Class.cast would refuse the box of a primitive stand-in.
  @SuppressWarnings("unchecked")
  Object fromStandIn(Object value) {
    return decode.apply((S) value);
  }
}
