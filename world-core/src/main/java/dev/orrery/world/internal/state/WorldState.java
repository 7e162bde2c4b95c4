package dev.orrery.world.internal.state;

import static dev.orrery.world.internal.objects.ObjectAccess.OBJECTS;
import static dev.orrery.world.internal.schedule.ModuleAccess.MODULES;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldModule;
import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.ComponentFactory;
import dev.orrery.world.internal.components.Destruction;
import dev.orrery.world.internal.schedule.ModuleCallback;
import dev.orrery.world.internal.schedule.ModuleList;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.Restorer;
import dev.orrery.world.spi.state.StatePort;
import dev.orrery.world.spi.state.WorldImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Implements {@link StatePort}. */
public final class WorldState implements StatePort {
  private final String world;
  private final Guard guard;
  private final RunState state;
  private final Faults faults;
  private final ModuleList modules;
  private final ComponentFactory factory;
  private final List<Class<?>> capturedResources;
  private final List<Object> capturedHelpers;
  private final ReplacementInstances replacements;
  private final ScheduleState schedule;
  private final ObjectsState objects;
  private final ComponentsState components;
  private final MessagesState messages;
  private final Restoration restoration;

  public WorldState(
      String world,
      Guard guard,
      RunState state,
      Faults faults,
      Changes changes,
      ModuleList modules,
      ComponentFactory factory,
      Destruction destruction,
      List<Class<?>> capturedResources,
      List<Object> capturedHelpers,
      ReplacementInstances replacements,
      ScheduleState schedule,
      ObjectsState objects,
      ComponentsState components,
      MessagesState messages) {
    this.world = world;
    this.guard = guard;
    this.state = state;
    this.faults = faults;
    this.modules = modules;
    this.factory = factory;
    this.capturedResources = capturedResources;
    this.capturedHelpers = capturedHelpers;
    this.replacements = replacements;
    this.schedule = schedule;
    this.objects = objects;
    this.components = components;
    this.messages = messages;
    this.restoration =
        new Restoration(
            world,
            state,
            faults,
            changes,
            modules,
            destruction,
            replacements,
            schedule,
            objects,
            components,
            messages);
  }

  @Override
  public void enter(String action) {
    guard.enterBetweenSteps(action);
  }

  @Override
  public void exit() {
    guard.exitBetweenSteps();
  }

  @Override
  public void checkRestorable(String action) {
    for (int i = 0; i < modules.all().size(); i++) {
      WorldModule module = modules.all().get(i).module();
      String reason = MODULES.whyNotRestorable(module);
      if (reason != null) {
        throw new IllegalStateException(
            "Cannot %s in %s: its module %s could not be restored. %s"
                .formatted(action, world, UserClass.of(module).getName(), reason));
      }
    }
    if (schedule.hasDeferredWork()) {
      throw new IllegalStateException(
          "Cannot %s in %s: deferred work is still queued, and code cannot be captured. Run an"
                  .formatted(action, world)
              + " update first.");
    }
  }

  @Override
  public void capture(WorldImage image) {
    int mark = faults.mark();
    modules.notifyAll(ModuleCallback.CAPTURING);
    faults.throwSince(mark);
    state.everCaptured = true;
    image.started = modules.areStarted();
    schedule.capture(image);
    objects.capture(image);
    components.capture(image);
    messages.capture(image);
  }

  @Override
  public void restore(WorldImage image, Restorer others) {
    restoration.run(image, others);
  }

  @Override
  public void endReplay() {
    state.endReplay(schedule.tick());
  }

  @Override
  public Object latest(Object instance) {
    return replacements.latest(instance);
  }

  @Override
  public @Nullable Object originOf(Object object) {
    return OBJECTS.origin((GameObject) object);
  }

  @Override
  public void setOrigin(Object object, Object origin) {
    OBJECTS.setOrigin((GameObject) object, origin);
  }

  @Override
  public List<Class<?>> capturedResources() {
    return capturedResources;
  }

  @Override
  public List<Object> capturedHelpers() {
    return capturedHelpers;
  }

  @Override
  public int slotOf(Object component) {
    return ComponentBits.slot((Component) component);
  }

  @Override
  public boolean canConstruct(Class<?> componentClass) {
    return factory.canConstruct(UserClass.behind(componentClass));
  }

  @Override
  public void prepareLoaded(WorldImage image) {
    image.loaded = true;
    components.prepare(image.components);
  }

  @Override
  public void nameDestroyedObject(Object object, String name, @Nullable String key) {
    OBJECTS.setName((GameObject) object, name);
    OBJECTS.setKey((GameObject) object, key);
  }

  @Override
  public void setFormerOwner(Object component, Object owner) {
    ComponentBits.markDestroyed((Component) component, (GameObject) owner);
  }

  @Override
  public Object standInObject(long id) {
    return objects.standIn(id);
  }

  @Override
  public Object standInComponent(Class<?> componentClass) {
    return components.construct(componentClass);
  }

  @Override
  public Object destroyedComponent(Class<?> componentClass, Object owner) {
    Component component = components.construct(componentClass);
    ComponentBits.markDestroyed(component, (GameObject) owner);
    return component;
  }
}
