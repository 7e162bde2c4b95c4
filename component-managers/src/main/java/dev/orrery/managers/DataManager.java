package dev.orrery.managers;

import com.google.inject.Inject;
import dev.orrery.managers.internal.hooks.DataHooks;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.managers.internal.tables.RecordAccess;
import dev.orrery.managers.internal.wiring.TypeOptions;
import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldModule;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The one manager of a data component type: reads and writes its values by object id. The id of a
 * destroyed object counts as an object without the component, except that {@link #add} throws.
 *
 * <pre>{@code
 * velocities.add(id, new Velocity(3, 0));
 * Velocity velocity = velocities.get(id);   // null if it has none
 * }</pre>
 *
 * <p>The processor generates a subclass for each {@code @DataComponent}, whose accessors for single
 * fields allocate nothing. For bulk work, use a {@link Query}'s chunks.
 *
 * <p>Methods that write throw {@link IllegalStateException} if the world {@linkplain
 * dev.orrery.world.World cannot be changed now}, except that an ASYNC batch may {@link #set}
 * values. They throw {@link WorldException} if a hook or query listener throws. Methods that return
 * a record run its constructor, and pass on what that throws.
 *
 * @param <T> the record
 */
public class DataManager<T extends Record> extends WorldModule {
  private final DataType<T> type;
  private @Nullable DataStore store;

  /** For generated subclasses. */
  protected DataManager(DataType<T> type) {
    this.type = type;
  }

  /** The type that this manager stores. */
  public final DataType<T> type() {
    return type;
  }

  /** The name of the group whose tables hold the values. */
  public final String group() {
    return store().group.name;
  }

  /** Whether the object exists and has this component. */
  public final boolean has(long id) {
    return access().find(id) >= 0;
  }

  /** The value, or null if the object is destroyed or lacks this component. */
  public final @Nullable T get(long id) {
    long place = access().find(id);
    return place < 0 ? null : read(place);
  }

  /**
   * Like {@link #get}, but throws if there is none.
   *
   * @throws NoSuchElementException if the object is destroyed or lacks this component
   */
  public final T require(long id) {
    return read(access().require(id));
  }

  /** Overwrites the value, and returns whether there was one. It never adds the component. */
  public final boolean set(long id, T value) {
    checkValue(value);
    long place = access().findForWrite(id);
    if (place < 0) {
      return false;
    }
    write(place, value);
    access().written(id, place);
    return true;
  }

  /**
   * Gives a live object this component, or overwrites the one that it has.
   *
   * @throws IllegalStateException if the object is destroyed, or inside the initializer of a spawn
   */
  public final void add(long id, T value) {
    checkValue(value);
    long place = access().beginAdd(id);
    write(place, value);
    access().added(id, place);
  }

  /**
   * Removes this component from the object, and returns whether it had one.
   *
   * @throws IllegalStateException inside the initializer of a spawn
   */
  public final boolean remove(long id) {
    return store().remove(id);
  }

  /** For generated subclasses: the rows. */
  protected final DataAccess access() {
    return store();
  }

  /** For generated subclasses: builds the record at a table and row; see {@link DataAccess}. */
  protected T read(long place) {
    return type.recordClass().cast(RecordAccess.of(type.recordClass()).read(access(), place));
  }

  /** For generated subclasses: stores the record at a table and row; see {@link DataAccess}. */
  protected void write(long place, T value) {
    RecordAccess.of(type.recordClass()).write(access(), place, value);
  }

  @Inject
  final void connect(Entities entities) {
    Class<T> recordClass = type.recordClass();
    TypeOptions options = entities.options;
    store =
        new DataStore(
            entities.context.tables.group(options.groupOf(recordClass)),
            recordClass,
            type.fieldTypes(),
            options.tracksChanges(recordClass));
    if (options.hasHooks(recordClass)) {
      store.listen(
          new DataHooks<>(
              this,
              entities.context.objects,
              entities.context.tables.faults,
              entities.hooks.of(recordClass)));
    }
    entities.context.types.add(this, store);
  }

  private DataStore store() {
    DataStore connected = store;
    if (connected == null) {
      throw Entities.notConnected(this);
    }
    return connected;
  }

  private void checkValue(T value) {
    Objects.requireNonNull(value, "A data component cannot be null. To take it off, use remove().");
  }
}
