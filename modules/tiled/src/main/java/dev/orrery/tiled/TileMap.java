package dev.orrery.tiled;

import com.google.inject.Inject;
import dev.orrery.draw.Area;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.tiled.internal.model.LayerStyle;
import dev.orrery.tiled.internal.model.MapData;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.SavedAs;
import dev.orrery.world.asset.Assets;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Shows a map that the Tiled editor saved, and makes its colliders and objects.
 *
 * <pre>{@code
 * TileMap level = world.createObject("level").add(TileMap.class).setMap(new AssetPath("maps/one.tmx"));
 * level.load();
 * GameObject start = level.requireObject("start");
 * }</pre>
 *
 * <p>The map's bottom left corner is at its object's position. An infinite map has Tiled's origin
 * there. The colliders and objects are made once, when the component is first active, under a child
 * that scenes do not save. A map that cannot be read shows nothing, and has {@link #problems}.
 *
 * @since 1.1.0
 */
@SavedAs("TileMap")
@Help("Shows a map from the Tiled editor, and makes its colliders and objects.")
public final class TileMap extends Component {
  @Help("A TMX or JSON map.")
  @FileTypes({"tmx", "tmj", "json"})
  private @Nullable AssetPath map;

  @Help("How many of the map's pixels make one unit. With 0, a tile is one unit high.")
  @InRange(min = 0)
  @MeasuredIn("px/m")
  private float pixelsPerUnit;

  @Help("The draw layer. A layer in Tiled can have its own, in the property drawLayer.")
  private int layer = -1;

  @Help("Makes colliders from the collision shapes of tiles.")
  private boolean colliders = true;

  @Help("Makes the map's objects.")
  private boolean objects = true;

  @Help("An object of the class coin becomes coin.prefab.json from this folder.")
  private String prefabFolder = "prefabs";

  @Help("Layers and groups that are not drawn, by name. They still collide.")
  private final List<String> hiddenLayers = new ArrayList<>();

  @Help("Layers and groups that are drawn although they are hidden in Tiled, by name.")
  private final List<String> shownLayers = new ArrayList<>();

  /** What has been worked out from the files for the present settings. */
  transient @Nullable PreparedMap prepared;

  /** Whether that has been replaced since the content was last brought up to date. */
  transient boolean filesChanged;

  transient @Nullable MapContent content;

  /** Makes a component that has no map yet. */
  @Inject
  public TileMap() {}

  /** Returns the map's file, or null. */
  public @Nullable AssetPath map() {
    return map;
  }

  /** Sets the map's file. The next step replaces the colliders and objects of the old map. */
  public TileMap setMap(@Nullable AssetPath map) {
    this.map = map;
    return this;
  }

  /** Returns how many of the map's pixels make one unit, or 0 if a tile is one unit high. */
  public float pixelsPerUnit() {
    return pixelsPerUnit;
  }

  /**
   * Sets how many of the map's pixels make one unit; 0 to make a tile one unit high.
   *
   * @throws IllegalArgumentException if it is negative or not finite
   */
  public TileMap setPixelsPerUnit(float pixelsPerUnit) {
    if (!isValidScale(pixelsPerUnit)) {
      throw new IllegalArgumentException(badScale(pixelsPerUnit));
    }
    this.pixelsPerUnit = pixelsPerUnit;
    return this;
  }

  /** Returns the draw layer of the map's layers that have no {@code drawLayer} property. */
  public int layer() {
    return layer;
  }

  /** Sets that draw layer; -1 at first, which is behind sprites. */
  public TileMap setLayer(int layer) {
    this.layer = layer;
    return this;
  }

  /** Returns whether it makes colliders. */
  public boolean hasColliders() {
    return colliders;
  }

  /** Sets whether it makes colliders. */
  public TileMap setColliders(boolean colliders) {
    this.colliders = colliders;
    return this;
  }

  /** Returns whether it makes the map's objects. */
  public boolean hasObjects() {
    return objects;
  }

  /** Sets whether it makes the map's objects. If not, it draws every tile object as scenery. */
  public TileMap setObjects(boolean objects) {
    this.objects = objects;
    return this;
  }

  /** Returns the folder in which a class's prefab is looked for. */
  public String prefabFolder() {
    return prefabFolder;
  }

  /**
   * Sets that folder. If it is empty, only the classes given to {@link TiledBinder} have prefabs.
   */
  public TileMap setPrefabFolder(String folder) {
    prefabFolder =
        Objects.requireNonNull(folder, "The prefab folder is null. For none, give \"\".");
    return this;
  }

  /**
   * Shows or hides the layers or groups of a name. Their colliders and objects stay.
   *
   * @throws IllegalArgumentException if the map has none of that name
   * @throws IllegalStateException if no map has been set
   * @throws SceneException if the map cannot be read
   */
  public TileMap setLayerVisible(String name, boolean visible) {
    List<String> names = data().layerNames();
    if (!names.contains(name)) {
      throw new IllegalArgumentException(
          "The map %s has no layer \"%s\". It has %s.".formatted(map, name, names));
    }
    hiddenLayers.remove(name);
    shownLayers.remove(name);
    (visible ? shownLayers : hiddenLayers).add(name);
    return this;
  }

  /**
   * Makes the colliders and objects now, unless they have been made. Otherwise that waits until the
   * component is activated.
   *
   * @throws IllegalStateException if no map has been set, or objects may not be created now
   * @throws SceneException if the map cannot be read
   */
  public TileMap load() {
    data();
    manager().update(this);
    return this;
  }

  /** Returns the first living object made from the map that has this name, or null. */
  public @Nullable GameObject findObject(String name) {
    MapContent made = manager().contentOf(this);
    return made == null
        ? null
        : made.owner().children().stream()
            .filter(child -> child.name().equals(name) && child.get(MapObject.class) != null)
            .findFirst()
            .orElse(null);
  }

  /**
   * Like {@link #findObject}, for an object that the game cannot do without.
   *
   * @throws NoSuchElementException if there is none
   */
  public GameObject requireObject(String name) {
    GameObject object = findObject(name);
    if (object == null) {
      throw new NoSuchElementException(
          "The map %s has no living object named \"%s\". Check its name in Tiled, and call load() first if the world has not had a step yet."
              .formatted(map, name));
    }
    return object;
  }

  /**
   * Returns the upright rectangle of the world that the map's cells cover, as a camera's bounds.
   *
   * @throws IllegalStateException if no map has been set
   * @throws SceneException if the map cannot be read
   */
  public Area bounds() {
    MapData data = data();
    Matrix4f m = ownerTransform().globalMatrix(new Matrix4f());
    Box box =
        data.bounds()
            .transformed(
                new Matrix3x2d(m.m00(), m.m01(), m.m10(), m.m11(), m.m30(), m.m31())
                    .mul(data.toUnits(pixelsPerUnit)));
    return new Area(
        (float) box.left(), (float) box.top(), (float) box.right(), (float) box.bottom());
  }

  /**
   * Returns a custom property of the map as text, or null. A member of a class is {@code
   * "class.member"}.
   *
   * @throws IllegalStateException if no map has been set
   * @throws SceneException if the map cannot be read
   */
  public @Nullable String findProperty(String name) {
    return CustomProperty.asText(data().properties()).get(name);
  }

  /**
   * Returns the map's background colour, for {@link DrawList#setBackground}, or null for none.
   *
   * @throws IllegalStateException if no map has been set
   * @throws SceneException if the map cannot be read
   */
  public @Nullable Color background() {
    return data().background();
  }

  /**
   * Returns what is wrong with the map and with its objects. {@link Assets#problems} has them too.
   */
  public List<Problem> problems() {
    PreparedMap current = manager().prepare(this);
    return current == null ? List.of() : current.problems();
  }

  @Nullable MapSettings settings() {
    return map == null
        ? null
        : new MapSettings(
            map, pixelsPerUnit, Objects.requireNonNullElse(prefabFolder, ""), colliders, objects);
  }

  boolean shows(LayerStyle style) {
    return style.isShown(hiddenLayers, shownLayers);
  }

  /** Whether a scale is 0, or keeps every length of a map well within a float. */
  static boolean isValidScale(float pixelsPerUnit) {
    return pixelsPerUnit == 0 || (pixelsPerUnit >= 1e-6f && pixelsPerUnit <= 1e6f);
  }

  static String badScale(float pixelsPerUnit) {
    return "The pixelsPerUnit of a TileMap must be 0, or from a millionth to a million, but is "
        + pixelsPerUnit
        + ".";
  }

  private MapData data() {
    PreparedMap current = manager().prepare(this);
    if (current == null) {
      throw new IllegalStateException(
          "The TileMap of " + owner() + " has no map. Give it one with setMap.");
    }
    return current.require();
  }

  private TileMapManager manager() {
    return world().module(TileMapManager.class);
  }
}
