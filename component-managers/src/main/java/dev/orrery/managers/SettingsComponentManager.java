package dev.orrery.managers;

import dev.orrery.managers.internal.classes.ManagedClass;
import dev.orrery.world.Component;
import dev.orrery.world.spi.SlotListener;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Manages a component of which a world has at most one, such as a level's settings. Being a
 * component, it is edited and saved with the scene.
 *
 * <pre>{@code
 * ComponentBinder.on(binder()).settings(Rules.class);
 *
 * SettingsComponentManager<Rules> rules;   // injected
 * int lives = rules.require().lives;
 * }</pre>
 *
 * @param <C> the component class
 */
public class SettingsComponentManager<C extends Component> extends ComponentManager<C> {
  /** A manager of the one component of this class. */
  protected SettingsComponentManager(Class<C> type) {
    super(type, StoragePolicy.FREE_LIST, ManagerKind.SETTINGS);
  }

  /** The component, or null if there is none or it is inactive. */
  public final @Nullable C get() {
    C settings = atSlot(0);
    return settings != null && settings.isActive() ? settings : null;
  }

  /**
   * Like {@link #get}, but throws if there is none.
   *
   * @throws NoSuchElementException if there is no such component, or it is inactive
   */
  public final C require() {
    C settings = get();
    if (settings == null) {
      throw new NoSuchElementException(
          "There is no active %s in %s. Add one to an object, or use get(), which returns null."
              .formatted(type().getName(), world()));
    }
    return settings;
  }

  @Override
  final void connectKind(ManagedClass<C> components) {
    components.slots.addListener(
        new SlotListener() {
          @Override
          public void beforeAdd() {
            checkNone();
          }
        });
  }

  private void checkNone() {
    C existing = atSlot(0);
    // In a restore, a callback may create a second copy of what was restored. The restore removes
    // it.
    if (existing != null && !world().isRestoring()) {
      throw new IllegalStateException(
          ("Cannot add a second %s: it is a settings component, of which a world has one, and"
                  + " object %s has it. Change that one, or destroy it first.")
              .formatted(type().getName(), existing.owner()));
    }
  }
}
