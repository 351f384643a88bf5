import dev.loopsmith.*;

@LoopConfig(name = "Shared")
class First { @Update void update() {} }
