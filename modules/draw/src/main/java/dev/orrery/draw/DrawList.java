package dev.orrery.draw;

import com.google.inject.ProvidedBy;
import dev.orrery.draw.internal.text.TextLayouts;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.asset.Assets;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects what a world wants shown, for any back end to draw. Install {@link DrawModule}, inject
 * the list, and keep a {@link Pen}:
 *
 * <pre>{@code
 * final class Horizon extends WorldModule {
 *   private final Pen pen;
 *
 *   @Inject Horizon(DrawList draw) { pen = draw.pen().color(Color.rgb(0x66ccff)); }
 *
 *   @Override protected void initialize(Schedule schedule) {
 *     schedule.add("draw", frame -> pen.line(-30, 0, 30, 0)).in(Phase.PRESENT);
 *   }
 * }
 * }</pre>
 *
 * <p>What is drawn in {@code PRESENT} stays until the next {@code present}. What is drawn anywhere
 * else is shown when the step ends and stays until the next step ends, so it appears exactly once
 * whether a frame has no step or three. Drawing in {@code ASYNC} throws.
 *
 * <p>Lower layers are drawn first, and all of the world before all of the screen. Within a layer
 * things appear in the order drawn, those of the step before those of the frame. Once the list has
 * grown to the size of a frame, neither drawing nor rendering allocates, except for text that is
 * wrapped or in a real font. It is not thread-safe.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory, and are never saved.
@ProvidedBy(MissingDrawModule.class)
public final class DrawList {
  private static final long SCREEN_LAYERS = 1L << 32;

  private final Layers layers = new Layers();
  private final View view = new View();
  private final Projector projector = new Projector();
  private final Playback playback =
      new Playback(projector, commands -> new Pen(this, CommandList.WORLD, commands));
  private Assets assets = new Assets(null);
  private TextLayouts layouts = new TextLayouts(assets);
  private Color background = Color.BLACK;
  private BooleanSupplier isAsync = () -> false;
  private boolean inFrame = true;
  private boolean rendering;
  private boolean trackingOwners;

  /** Creates a list outside any world, which keeps what is drawn until {@link #clear}. */
  public DrawList() {}

  /**
   * Returns a new pen that draws in world units, as seen through the view.
   *
   * @throws IllegalStateException in {@code Phase.ASYNC}
   */
  public Pen pen() {
    return new Pen(this, CommandList.WORLD, null);
  }

  /**
   * Returns a new pen that draws over the world, with its origin at a point of the window and y up.
   * Its unit is one pixel of a 1280 by 720 window, and scales so that this much always fits.
   *
   * @throws IllegalStateException in {@code Phase.ASYNC}
   */
  public Pen screenPen(Anchor origin) {
    return new Pen(this, origin.ordinal(), null);
  }

  /** Returns the world's own view, which a camera moves. */
  public View view() {
    return view;
  }

  /** Returns the colour behind everything; black at first. */
  public Color background() {
    return background;
  }

  /** Sets the colour behind everything. */
  public void setBackground(Color color) {
    background = Objects.requireNonNull(color, "color");
  }

  /**
   * Returns where the list's images and fonts come from: its world's assets, if it has a world.
   *
   * @since 1.1.0
   */
  public Assets assets() {
    return assets;
  }

  /**
   * Returns the size of a PNG, JPEG, GIF or BMP image, from the start of its file. The answer is
   * kept until the image is reloaded.
   *
   * @return null for another format, and for an image that is missing or bad, which is a problem
   * @since 1.1.0
   */
  public @Nullable ImageSize findImageSize(AssetPath image) {
    Optional<ImageSize> size = assets.get(image, ImageHeaders.SIZE);
    return size == null ? null : size.orElse(null);
  }

  /**
   * Sets whether the list records the {@linkplain Pen#owner owner} of what is drawn from now on, as
   * an editor needs. It is off at first.
   *
   * @since 1.1.0
   */
  public void setTrackingOwners(boolean tracking) {
    trackingOwners = tracking;
  }

  /**
   * Returns the rectangle around all that each object has drawn in the world, in sight or not.
   *
   * @throws IllegalStateException if owners are not {@linkplain #setTrackingOwners tracked}
   * @since 1.1.0
   */
  public Map<GameObject, Area> drawnAreas() {
    if (!trackingOwners) {
      throw new IllegalStateException(
          "The draw list does not know who drew what. Call setTrackingOwners(true) before drawing.");
    }
    AreaSurface surface = new AreaSurface();
    projector.setUpForMeasuring();
    play(surface, SCREEN_LAYERS + Integer.MIN_VALUE);
    return surface.areas;
  }

  /** Forgets all that was drawn. Pens, the view and the background stay as they are. */
  public void clear() {
    layers.dropEmpty();
    for (int i = 0; i < layers.size(); i++) {
      layers.get(i).clear();
    }
  }

  /** Draws the list, without its background, onto a surface of the given size in pixels. */
  public void render(Surface surface, View view, int width, int height) {
    if (width <= 0 || height <= 0) {
      return; // A minimized window.
    }
    projector.setUp(view, width, height);
    play(surface, Long.MAX_VALUE);
  }

  private void play(Surface surface, long belowOrder) {
    rendering = true;
    try {
      for (int i = 0; i < layers.size() && layers.get(i).order < belowOrder; i++) {
        playback.play(layers.get(i).step, surface);
        playback.play(layers.get(i).frame, surface);
      }
    } finally {
      rendering = false;
      projector.resetStyle(surface);
    }
  }

  boolean isTrackingOwners() {
    return trackingOwners;
  }

  TextLayouts layouts() {
    checkNotAsync();
    return layouts;
  }

  int layerCount() {
    return layers.size();
  }

  void joinWorld(BooleanSupplier isAsync, Assets assets) {
    this.assets = assets;
    layouts = new TextLayouts(assets);
    this.isAsync = isAsync;
    inFrame = false;
  }

  void endStep() {
    inFrame = false; // In case an exception cut the last frame short.
    layers.dropEmpty();
    for (int i = 0; i < layers.size(); i++) {
      layers.get(i).endStep();
    }
  }

  void beginFrame() {
    inFrame = true;
    layers.dropEmpty(); // Before clearing, so that a layer that every frame uses stays.
    for (int i = 0; i < layers.size(); i++) {
      layers.get(i).frame.clear();
    }
  }

  void endFrame() {
    inFrame = false;
  }

  CommandList commandsFor(Layer layer) {
    if (rendering) {
      throw new IllegalStateException(
          "A pen of the draw list was used while the list was rendered. In a painter, draw with the pen that it is given.");
    }
    if (inFrame) {
      return layer.frame;
    }
    checkNotAsync();
    return layer.pending;
  }

  /** Returns the place of a layer among those of both the world and the screen. */
  long order(int space, int depth) {
    checkNotAsync();
    return space == CommandList.WORLD ? depth : SCREEN_LAYERS + depth;
  }

  Layer layer(long order) {
    checkNotAsync();
    return layers.at(order);
  }

  private void checkNotAsync() {
    if (isAsync.getAsBoolean()) {
      throw new IllegalStateException(
          "The draw list was used in Phase.ASYNC, where batches run at the same time. Draw in"
              + " Phase.PRESENT, or hand the drawing to step.defer(...).");
    }
  }
}
