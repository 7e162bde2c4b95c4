package dev.orrery.managers;

/**
 * Is called when any component of one type, class or data, is added, changed or removed. It does
 * not matter how that happens: by code, from a scene or prefab, in a restore, or as the world
 * closes.
 *
 * <pre>{@code
 * final class LightCount implements Hook<Light> {
 *   int lights;
 *   public void onAdd(long id, Light light) { lights++; }
 *   public void onRemove(long id, Light light) { lights--; }
 * }
 *
 * ComponentBinder.on(binder()).hook(Light.class, LightCount.class);
 * }</pre>
 *
 * <p>Guice makes one instance for each world. Every {@code onAdd} is followed by one {@code
 * onRemove}, and a hook may change the world freely. Several hooks are called in the order of their
 * class names, and in reverse for removal.
 *
 * @param <T> the component class or data record
 */
public interface Hook<T> {
  /** Called as data is added, or just before a class component's {@code onInitialize}. */
  default void onAdd(long id, T component) {}

  /** Called after data is set by id, or on {@code markChanged()}; not for writes to a chunk. */
  default void onChange(long id, T component) {}

  /** Called while the component and its object can still be read. */
  default void onRemove(long id, T component) {}
}
