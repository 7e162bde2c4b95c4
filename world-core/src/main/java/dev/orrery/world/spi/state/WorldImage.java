package dev.orrery.world.spi.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that the core of a world holds between two updates. */
public final class WorldImage {
  public final ObjectsImage objects = new ObjectsImage();
  public final TreeImage tree = new TreeImage();
  public final ComponentsImage components = new ComponentsImage();
  public final PostsImage posts = new PostsImage();

  /** The simulation's event readers that have something to read. */
  public final List<Unread> events = new ArrayList<>();

  /** By stable name, whether each update function of a step is switched on. */
  public final Map<String, Boolean> functions = new HashMap<>();

  public long tick;
  public double time;
  public float speed = 1;
  public long seed;
  public long random;

  /** Whether the modules have had {@code onSimulationStarted}. */
  public boolean started;

  /**
   * Whether this was read from a file. Its instances are then stand-ins, which become the live
   * objects and components, and nothing that is in the world survives the restore.
   */
  public boolean loaded;

  /**
   * The events that one reader has not read.
   *
   * @param channel the channel's event type
   * @param reader the reader's name, which is the same in every run
   * @param events the oldest first
   */
  public record Unread(Class<?> channel, String reader, List<Object> events) {}
}
