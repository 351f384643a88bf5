import dev.loopsmith.*
import dev.loopsmith.runtime.ManualClock
import java.nio.file.Path

data class Point(val y: Int = 0, val x: Int = 0)

data class Press(
  val code: Int,
  val isDown: Boolean,
  val held: Boolean,
  internal val xPos: Long,
  @JvmField val name: String?,
  val path: List<Point> = emptyList(),
) {
  val isUp get() = !isDown

  companion object {
    val NONE = Press(0, false, false, 0, null)
  }
}

data object Jump

object Score {
  var total = 0
}

data class Drag(var distance: Int)

sealed class Order

@LoopConfig(updatesPerSecond = 20.0)
class Inputs(private val run: String) {
  @JvmField @Checksum var last = Press.NONE

  @OnInput
  fun press(press: Press) {
    last = press
    println("$run $press")
  }

  @OnInput fun jump(jump: Jump) = println("$run Jump ${jump === Jump}")
}

@LoopConfig
class Unrecordable {
  @OnInput fun score(score: Score) {}

  @OnInput fun drag(drag: Drag) {}

  @OnInput fun order(order: Order) {}
}

fun main() {
  val file = Path.of("inputs.replay")
  InputsLoop.builder(Inputs("Sent")).record(file).build().use {
    it.send(Press(65, true, false, 7, "A", listOf(Point(1, 2), Point(x = 3))))
    it.send(Jump)
    it.advance(50_000_000)
  }
  InputsLoop.builder(Inputs("Replayed")).clock(ManualClock()).replay(file).build().run()
  println(runCatching { UnrecordableLoop.builder(Unrecordable()).record(file).build() })
}
