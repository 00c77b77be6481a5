// Written by tests/bench/boat-race-times.ts. A reference time is the expert bot's median, over
// every boat and captain.
export const TIMES = {
  harbor: {
    referenceTicks: { easy: 4953, normal: 4197, hard: 4016 },
    authorTicks: { easy: 4483, normal: 4039, hard: 3807 },
  },
  porcupines: {
    referenceTicks: { easy: 5947, normal: 5240, hard: 4917 },
    authorTicks: { easy: 5525, normal: 4829, hard: 4514 },
  },
  ironbound: {
    referenceTicks: { easy: 4573, normal: 4005, hard: 3818 },
    authorTicks: { easy: 4191, normal: 3830, hard: 3596 },
  },
  'egg-rock': {
    referenceTicks: { easy: 5325, normal: 4671, hard: 4482 },
    authorTicks: { easy: 4799, normal: 4409, hard: 4227 },
  },
  turtle: {
    referenceTicks: { easy: 5104, normal: 4375, hard: 4082 },
    authorTicks: { easy: 4532, normal: 4047, hard: 3859 },
  },
  jordan: {
    referenceTicks: { easy: 4337, normal: 4123, hard: 3972 },
    authorTicks: { easy: 3980, normal: 3998, hard: 3862 },
  },
  gale: {
    referenceTicks: { easy: 4438, normal: 4079, hard: 3871 },
    authorTicks: { easy: 4008, normal: 3908, hard: 3724 },
  },
  lanterns: {
    referenceTicks: { easy: 4284, normal: 4143, hard: 4166 },
    authorTicks: { easy: 3909, normal: 3870, hard: 3777 },
  },
};
