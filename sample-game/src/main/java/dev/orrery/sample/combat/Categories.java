package dev.orrery.sample.combat;

/** The category bits for searches of the spatial index. The prefabs contain these numbers. */
public final class Categories {
  public static final int ROCK = 1;
  public static final int SHIP = 2;
  public static final int SAUCER = 4;
  public static final int PICKUP = 8;
  public static final int ENEMY = ROCK | SAUCER;

  private Categories() {}
}
