package dev.orrery.managers;

import com.google.inject.Binder;
import com.google.inject.Key;
import com.google.inject.TypeLiteral;
import com.google.inject.binder.LinkedBindingBuilder;
import com.google.inject.multibindings.MapBinder;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.util.Types;
import dev.orrery.managers.internal.hooks.HookLists;
import dev.orrery.managers.internal.query.ChangeCursors;
import dev.orrery.managers.internal.query.ComponentTypes;
import dev.orrery.managers.internal.query.QueryListeners;
import dev.orrery.managers.internal.state.ManagersState;
import dev.orrery.managers.internal.tables.DataTables;
import dev.orrery.managers.internal.wiring.HookInstaller;
import dev.orrery.managers.internal.wiring.ManagerKindProvider;
import dev.orrery.managers.internal.wiring.ManagerOf;
import dev.orrery.managers.internal.wiring.ReadyMadeManager;
import dev.orrery.managers.internal.wiring.TypeOptions;
import dev.orrery.managers.spi.state.ManagersPort;
import dev.orrery.world.Component;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.spi.BindingSite;
import dev.orrery.world.spi.Managers;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * Binds, in any Guice module, the one manager of each component type.
 *
 * <pre>{@code
 * ComponentBinder components = ComponentBinder.on(binder());
 * components.noUpdate(Beacon.class).storage(StoragePolicy.COMPACT);
 * components.simple(Spinner.class, UpdateType.WHEN_SIMULATING);
 * components.selective(Door.class, UpdateType.WHEN_SIMULATING);
 * components.custom(Shot.class, ShotManager.class);
 * components.data(Velocity.class);
 * }</pre>
 *
 * <p>Binding the same manager twice is harmless, {@code Modules.override} swaps it, and two
 * different managers for one type fail when the injector is created. A manager can be injected by
 * its class, or as {@code ComponentManager<Beacon>} or {@code DataManager<Velocity>}. These methods
 * do not throw for a wrong binding: Guice reports it when the injector is created.
 */
public final class ComponentBinder {
  private final Binder binder;

  private ComponentBinder(Binder binder) {
    this.binder = binder.skipSources(ComponentBinder.class);
    WorldBinder.on(this.binder).module(Entities.class);
    this.binder.bind(TypeOptions.class).asEagerSingleton();
    for (Class<?> part :
        List.of(
            DataTables.class,
            HookLists.class,
            ComponentTypes.class,
            ChangeCursors.class,
            QueryListeners.class)) {
      this.binder.bind(part).in(WorldScoped.class);
    }
    this.binder.bind(ManagersPort.class).to(ManagersState.class).in(WorldScoped.class);
  }

  /**
   * Returns a binder that binds through this Guice binder. This call alone makes {@link
   * WorldFactory} and {@link Entities} injectable.
   */
  public static ComponentBinder on(Binder binder) {
    return new ComponentBinder(binder);
  }

  /** Binds a manager that stores the components and never updates them. */
  public <C extends Component> StorageOptions noUpdate(Class<C> type) {
    return readyMade(type, ManagerKind.NO_UPDATE, policy -> new NoUpdateManager<>(type, policy));
  }

  /** Binds a manager that calls {@link Updatable#update} on each active component. */
  public <C extends Component & Updatable> StorageOptions simple(Class<C> type, UpdateType when) {
    return readyMade(type, when, policy -> new SimpleComponentManager<>(type, when, policy));
  }

  /**
   * Binds a manager that updates only the components that are awake. Inject it as {@code
   * SelectiveComponentManager<Door>} to wake them.
   *
   * @since 1.1.0
   */
  public <C extends Component & Updatable> StorageOptions selective(
      Class<C> type, UpdateType when) {
    bindKind(type, SelectiveComponentManager.class);
    return readyMade(
        type,
        List.of(ManagerKind.SELECTIVE, when),
        policy -> new SelectiveComponentManager<>(type, when, policy));
  }

  /**
   * Binds a manager that updates at most {@code perStep} components in a step, in turn. It is
   * injectable as {@code AmortizedComponentManager<Brain>}. If {@code perStep} is less than 1,
   * creating the injector fails.
   *
   * @since 1.1.0
   */
  public <C extends Component & Updatable> StorageOptions amortized(
      Class<C> type, UpdateType when, int perStep) {
    if (perStep < 1) {
      binder.addError("%s", AmortizedComponentManager.perStepError(type, perStep));
    }
    bindKind(type, AmortizedComponentManager.class);
    return readyMade(
        type,
        List.of(ManagerKind.AMORTIZED, when, perStep),
        policy -> new AmortizedComponentManager<>(type, when, policy, perStep));
  }

  /**
   * Binds the manager of a component of which a world has at most one. Inject it as {@code
   * SettingsComponentManager<Rules>} to get that one.
   *
   * @since 1.1.0
   */
  public <C extends Component> void settings(Class<C> type) {
    bindKind(type, SettingsComponentManager.class);
    readyMade(type, ManagerKind.SETTINGS, unused -> new SettingsComponentManager<>(type));
  }

  /** Binds your own manager class, which Guice constructs for each world. */
  public <C extends Component> void custom(
      Class<C> type, Class<? extends ComponentManager<C>> manager) {
    bindClass(type, ComponentManager.class, manager);
  }

  /** Binds a plain {@link DataManager} for a record, with no generated code. */
  public <T extends Record> void data(Class<T> type) {
    bindKey(type, DataManager.class)
        .toProvider(
            new ReadyMadeManager(
                type, DataManager.class, unused -> new DataManager<>(DataType.of(type))))
        .in(WorldScoped.class);
  }

  /** Binds the generated manager of a record. */
  public <T extends Record> void data(Class<T> type, Class<? extends DataManager<T>> manager) {
    bindClass(type, DataManager.class, manager);
  }

  /**
   * Puts types in a group. Groups share objects but keep their tables apart, so adding data of one
   * group never moves another's. The default group is {@code "core"}.
   */
  public void group(String name, Class<?>... types) {
    for (Class<?> type : types) {
      option(new TypeOptions.Grouped(type, name));
    }
  }

  /**
   * Tracks changes for each single component of a type, at 16 bytes each. Without this, a query for
   * changes reports a whole table, or a whole class, when one member changed.
   */
  public void trackChanges(Class<?> type) {
    option(new TypeOptions.Tracked(type));
  }

  /** Adds a hook for a class or data type. Guice constructs one for each world. */
  public <T> void hook(Class<T> type, Class<? extends Hook<T>> hook) {
    option(new TypeOptions.Hooked<>(type, hook));
    BindingSite.advise(binder, "to provide this hook yourself, use Modules.override")
        .bind(hook)
        .in(WorldScoped.class);
    WorldBinder.on(binder).module(HookInstaller.class);
  }

  private void option(TypeOptions.Option option) {
    Multibinder.newSetBinder(binder, TypeOptions.Option.class).addBinding().toInstance(option);
  }

  private StorageOptions readyMade(
      Class<?> type, Object variant, Function<StoragePolicy, WorldModule> constructor) {
    ReadyMadeManager provider = new ReadyMadeManager(type, variant, constructor);
    bindKey(type, ComponentManager.class).toProvider(provider).in(WorldScoped.class);
    return new StorageOptions(provider);
  }

  private void bindClass(Class<?> type, Class<?> base, Class<? extends WorldModule> manager) {
    if (base.isAssignableFrom(manager)
        && TypeLiteral.get(manager).getSupertype(base).getType() instanceof ParameterizedType as
        && as.getActualTypeArguments()[0] instanceof Class<?> managed
        && managed != type) {
      binder.addError(
          "%s manages %s, but is bound for %s. Bind each manager to its own component type.",
          manager.getName(), managed.getName(), type.getName());
      return;
    }
    bindKey(type, base).to(manager);
    BindingSite.advise(binder, "to provide this manager yourself, use Modules.override")
        .bind(manager)
        .in(WorldScoped.class);
  }

  private void bindKind(Class<?> type, Class<?> kind) {
    binder.bind(genericKey(kind, type)).toProvider(new ManagerKindProvider(binder, kind, type));
  }

  @SuppressWarnings("unchecked") // Whatever is bound to the key is a manager of this type.
  private static Key<WorldModule> genericKey(Class<?> base, Class<?> type) {
    return (Key<WorldModule>) Key.get(Types.newParameterizedType(base, type));
  }

  private LinkedBindingBuilder<WorldModule> bindKey(Class<?> type, Class<?> base) {
    if (Modifier.isAbstract(type.getModifiers())) {
      binder.addError(
          "%s is abstract, and a manager holds exactly one class. Bind each concrete subclass.",
          type.getName());
    }
    Key<WorldModule> key = ManagerOf.Instance.key(type);
    MapBinder.newMapBinder(
            binder,
            new TypeLiteral<Class<?>>() {},
            TypeLiteral.get(WorldModule.class),
            Managers.class)
        .addBinding(type)
        .to(key);
    binder.bind(genericKey(base, type)).to(key);
    return binder.bind(key);
  }

  /** Chooses the storage of one of Orrery's own managers. */
  public static final class StorageOptions {
    private final ReadyMadeManager provider;

    private StorageOptions(ReadyMadeManager provider) {
      this.provider = provider;
    }

    /** Chooses the policy; without this call it is {@link StoragePolicy#FREE_LIST}. */
    public StorageOptions storage(StoragePolicy policy) {
      provider.policy = Objects.requireNonNull(policy, "A storage policy cannot be null.");
      return this;
    }
  }
}
