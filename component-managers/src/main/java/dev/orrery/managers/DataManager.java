package dev.orrery.managers;

import com.google.inject.Inject;
import dev.orrery.managers.internal.hooks.DataHooks;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.managers.internal.tables.RecordAccess;
import dev.orrery.managers.internal.wiring.TypeOptions;
import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.WorldModule;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The one manager of a data component type: reads and writes its values by object id. A stale id
 * counts as an object without the component, except that {@link #add} throws.
 *
 * <pre>{@code
 * velocities.add(id, new Velocity(3, 0));
 * Velocity velocity = velocities.get(id);   // null if it has none
 * }</pre>
 *
 * <p>The processor generates a subclass for each {@code @DataComponent}, whose accessors for single
 * fields allocate nothing. For bulk work, use a {@link Query}'s chunks.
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

  /** The token of the type. */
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

  /** The value, or null if the id is stale or the object lacks this component. */
  public final @Nullable T get(long id) {
    long place = access().find(id);
    return place < 0 ? null : read(place);
  }

  /** Like {@link #get}, but throws if there is none. */
  public final T require(long id) {
    return read(access().require(id));
  }

  /** Overwrites the value, and says whether there was one. It never adds the component. */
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

  /** Gives a live object this component, or overwrites the one that it has. */
  public final void add(long id, T value) {
    checkValue(value);
    long place = access().beginAdd(id);
    write(place, value);
    access().added(id, place);
  }

  /** Takes this component off the object, and says whether there was one. */
  public final boolean remove(long id) {
    return store().remove(id);
  }

  /** For generated subclasses: the rows. */
  protected final DataAccess access() {
    return store();
  }

  /** For generated subclasses: builds the record at a place. */
  protected T read(long place) {
    return type.recordClass().cast(RecordAccess.of(type.recordClass()).read(access(), place));
  }

  /** For generated subclasses: stores the record at a place. */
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
