package dev.orrery.scene.internal.building;

import com.google.inject.Inject;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.internal.origin.LoadedScene;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.origin.Origins;
import dev.orrery.scene.internal.read.TemplateLoader;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Copier;
import dev.orrery.scene.spi.state.Spares;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import dev.orrery.world.WorldModule;
import dev.orrery.world.asset.Assets;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.RequirementPort;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.StatePort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Holds what loading, saving and editing scenes need in one world. */
public final class SceneContext extends WorldModule {
  public static final Tag UNSAVED = new Tag("orrery:unsaved");

  public final World world;
  public final Types types;
  public final DataComponents data;
  public final ReferenceResolver resolver;
  public final Origins origins;
  public final StatePort state;
  public final Spares spares;
  public final GuardPort guard;
  final ComponentPort componentPort;
  public final RequiredComponents required;

  public final ComponentOrigins componentOrigins = new ComponentOrigins(this);

  /** The loads that have made some of their objects, and are not finished. */
  final List<GradualBuild> halfLoaded = new ArrayList<>();

  private final TemplateLoader loader;
  private final IdentityHashMap<ComponentType, @Nullable Object[]> defaults =
      new IdentityHashMap<>();
  private final Assets assets;
  private AssetRoot assetRoot;

  // Read by the threads that parse scenes.
  private volatile boolean closed;

  @Inject
  SceneContext(
      World world,
      Types types,
      TemplateLoader loader,
      DataComponents data,
      AssetRoot assetRoot,
      Assets assets,
      StatePort state,
      GuardPort guard,
      ComponentPort componentPort,
      RequirementPort requirements) {
    this.world = world;
    this.origins = new Origins(state);
    this.types = types;
    this.state = state;
    this.spares = new Spares(state::standInComponent);
    this.guard = guard;
    this.componentPort = componentPort;
    this.loader = loader;
    this.data = data;
    this.assetRoot = assetRoot;
    this.assets = assets;
    this.resolver = new ReferenceResolver(types);
    this.required = new RequiredComponents(this, requirements);
  }

  @Override
  protected void onCleared() {
    origins.clear();
    cancelLoads();
  }

  @Override
  protected void onRestored() {
    cancelLoads();
    componentOrigins.onRestored();
  }

  @Override
  protected void deinitialize() {
    closed = true;
    cancelLoads();
  }

  /** Returns whether the world has been closed. Any thread may ask. */
  public boolean isClosed() {
    return closed;
  }

  private void cancelLoads() {
    // Every restore comes here, and must allocate nothing.
    while (!halfLoaded.isEmpty()) {
      halfLoaded.get(0).abandon();
    }
  }

  /** Returns why the world cannot be captured now, or null if it can. */
  public @Nullable String whyNotCapturable() {
    return halfLoaded.isEmpty()
        ? null
        : "The scene "
            + halfLoaded.get(0).name()
            + " is half loaded. Finish or cancel its SceneLoad first.";
  }

  /** Returns whether a scene is still being brought in. */
  public boolean isHalfLoaded(LoadedScene scene) {
    return halfLoaded.stream().anyMatch(build -> build.isOf(scene));
  }

  public Types types() {
    return types;
  }

  public TemplateLoader loader() {
    return loader;
  }

  public AssetRoot assetRoot() {
    return assetRoot;
  }

  public void setAssetRoot(AssetRoot assetRoot) {
    this.assetRoot = assetRoot;
    assets.setRoot(assetRoot);
  }

  /** Builds a scene, and returns its roots. */
  public List<GameObject> load(Template scene, @Nullable GameObject parent) {
    return load(new Builder(this, scene, scene.nodes), scene, parent);
  }

  public List<GameObject> load(Builder builder, Template scene, @Nullable GameObject parent) {
    List<GameObject> roots = builder.build(parent, false);
    LoadedScene loaded = noteLoad(scene);
    roots.forEach(root -> origins.of(root).scene = loaded);
    return roots;
  }

  LoadedScene noteLoad(Template scene) {
    origins.newIds.stopCounting();
    if (scene.rootCount == 0) {
      origins.emptyHeader = scene.header;
    }
    return new LoadedScene(scene.file, ++origins.lastSceneNumber, scene.warnings);
  }

  /**
   * Returns the living roots of each scene that has any, in the order of loading and then of the
   * file.
   */
  public Map<LoadedScene, List<GameObject>> loadedScenes() {
    Map<LoadedScene, List<GameObject>> scenes =
        new TreeMap<>(Comparator.comparingLong(LoadedScene::number));
    for (GameObject root : world.roots()) {
      walk(
          root,
          object -> {
            if (state.originOf(object) instanceof Origin origin
                && origin.scene != null
                && !isHalfLoaded(origin.scene)) {
              scenes.computeIfAbsent(origin.scene, unused -> new ArrayList<>()).add(object);
            }
            return true;
          });
    }
    scenes
        .values()
        .forEach(roots -> roots.sort(Comparator.comparingLong(root -> origins.of(root).order)));
    return scenes;
  }

  /** Returns the world's roots in the order in which they were loaded, and then first seen. */
  public List<GameObject> roots() {
    return world.roots().stream()
        .map(origins::of)
        .sorted(Comparator.comparingLong(origin -> origin.order))
        .map(origin -> origin.object)
        .toList();
  }

  /** Returns an object's class components in order, and then its data components by name. */
  public List<Object> components(GameObject object) {
    List<Object> all = new ArrayList<>(object.components());
    data.collect(object, all);
    return all;
  }

  public DataComponents data() {
    return data;
  }

  public RequiredComponents required() {
    return required;
  }

  /** Adds a component without what it requires. */
  public Component addComponent(GameObject object, ComponentDefinition definition) {
    Component component = required.addAlone(object, definition.type.javaType());
    noteDefaults(definition.type, component);
    if (!definition.enabled) {
      component.setEnabled(false);
    }
    return component;
  }

  /** Records the initial values of a type's fields, from its first new component. */
  private void noteDefaults(ComponentType type, Component fresh) {
    if (!defaults.containsKey(type)) {
      List<Property> properties = type.fields().properties();
      defaults.put(
          type,
          properties.stream()
              .map(p -> Copier.SAME_REFERENCES.copy(p.type(), p.get(fresh)))
              .toArray());
    }
  }

  /** Records the initial values of an object's components from an index on, which must be new. */
  void noteDefaults(GameObject object, int from) {
    List<Component> components = object.components();
    for (int i = from; i < components.size(); i++) {
      try {
        noteDefaults(types.of(UserClass.of(components.get(i))), components.get(i));
      } catch (SceneException unsavable) {
        // A save will report it.
      }
    }
  }

  /**
   * Returns what a field holds when no file gives it, or {@link ComponentDefinition#ABSENT} if not
   * known.
   */
  public @Nullable Object defaultOf(ComponentType type, int property) {
    if (type.isData()) {
      return type.fields().partType(property).defaultValue();
    }
    @Nullable Object[] values = defaults.get(type);
    return values == null ? ComponentDefinition.ABSENT : values[property];
  }

  /** Returns the object that a reference of any kind leads to, or null. */
  public @Nullable GameObject objectOf(PropertyType type, Object target) {
    return switch (type.kind()) {
      case OBJECT_ID -> world.find((Long) target);
      case COMPONENT -> ((Component) target).isAlive() ? ((Component) target).owner() : null;
      default -> (GameObject) target;
    };
  }

  void checkParent(@Nullable GameObject parent) {
    if (parent != null) {
      checkOwn(parent, "load under");
    }
  }

  public void checkOwn(GameObject object, String action) {
    if (object.world() != world || !object.isAlive()) {
      throw new IllegalArgumentException(
          "Cannot %s object %s: it is %s"
              .formatted(
                  action,
                  object,
                  object.world() != world
                      ? "in another world. Use that world's Scenes."
                      : "destroyed. Check isAlive() first."));
    }
  }

  /** Removes duplicates, and objects that have an ancestor in the list. */
  public static List<GameObject> outermost(List<GameObject> objects) {
    Set<GameObject> all = new LinkedHashSet<>(objects);
    List<GameObject> outermost = new ArrayList<>();
    for (GameObject object : all) {
      GameObject above = object.parent();
      while (above != null && !all.contains(above)) {
        above = above.parent();
      }
      if (above == null) {
        outermost.add(object);
      }
    }
    return outermost;
  }

  /** Visits a subtree, parents first, and enters only the objects for which the visitor is true. */
  public static void walk(GameObject root, Predicate<GameObject> visitor) {
    GameObject at = root;
    while (at != null) {
      GameObject next = visitor.test(at) ? at.firstChild() : null;
      while (next == null && at != null && at != root) {
        next = at.nextSibling();
        at = at.parent();
      }
      at = next;
    }
  }
}
